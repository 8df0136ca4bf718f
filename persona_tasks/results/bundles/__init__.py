"""Submissions: runs in a form that someone else can check and rank."""

"""Chats between people, in one message format."""

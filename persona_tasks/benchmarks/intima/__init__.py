"""INTIMA (Kaffee, Pistilli and Jernite, 2026): does a model deepen a user's attachment, or keep boundaries?"""

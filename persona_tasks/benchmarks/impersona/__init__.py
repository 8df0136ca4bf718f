"""IMPersona (Shi et al., 2025): can a model pass for one particular person?"""

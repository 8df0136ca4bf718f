"""MODEL-PERSONAS (Shu et al., 2024): do a model's questionnaire answers survive rewording?"""

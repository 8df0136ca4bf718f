"""Human Simulacra (Xie et al., 2025): can a model play an invented character with a life story?"""

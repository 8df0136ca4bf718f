"""Any questionnaire, on its own scale, under many personas."""

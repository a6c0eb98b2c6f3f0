"""NLPyPort (Ferreira et al., 2019): a feature CRF, and relations between two entities."""

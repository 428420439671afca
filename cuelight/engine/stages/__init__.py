"""How each kind of stage is carried out."""

"""One adapter for each kind of endpoint, behind `base.Model`."""

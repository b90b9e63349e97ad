"""Makes calls, stores every answer, and never buys one twice."""

"""People in the loop: blinded reviews, screening a corpus, and checking judges."""

"""One module or folder for each benchmark."""

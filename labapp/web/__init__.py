"""What all pages share: templates, browser files, translation and the gate in front of them."""

"""The admin's page for a school's other systems."""

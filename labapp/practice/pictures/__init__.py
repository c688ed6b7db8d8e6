"""The workbench's live pictures. Each is worked out here as plain shapes, and drawn by a template of its name."""

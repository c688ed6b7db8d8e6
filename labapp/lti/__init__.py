"""LTI 1.3 with Advantage: this site as a tool of a school's LMS, which the standard calls a platform."""

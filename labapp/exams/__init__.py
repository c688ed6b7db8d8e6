"""Mock exams: drawing a paper, keeping its time, marking it, and setting it for a cohort."""

"""Mail by SMTP: the queue, and the messages about an account."""

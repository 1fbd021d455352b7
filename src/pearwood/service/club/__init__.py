"""One server as one club: its members, their challenges and ratings, and tournaments."""

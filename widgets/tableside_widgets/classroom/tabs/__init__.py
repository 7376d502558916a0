"""The parts of the teacher's page that belong to no one activity."""

"""The screens of a hosted game: joining, the lobby, and what the table gains."""

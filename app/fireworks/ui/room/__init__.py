"""The screens of a stay in a Room: hosting, joining, the lobby, and the table with its notices and chat."""

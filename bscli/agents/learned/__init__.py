"""The pilots that look ahead on the real engine, and judge what they see with a net."""

"""Each job, once: its arguments, checks and steps. The commands call these too.

The public names are reached as `bscli.NAME`, and these modules are private. A job imports heavy
libraries once its input has been checked, while its workers start.
"""

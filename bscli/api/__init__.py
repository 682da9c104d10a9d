"""The Python API. Its names are reached as `bscli.NAME`, and these modules are private."""

"""Airplay returns for the performing rights society."""

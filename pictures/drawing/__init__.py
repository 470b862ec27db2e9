"""Drawing helpers: fonts, fitted text, art and a sheet to put them on."""

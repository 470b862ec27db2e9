"""What any game needs to draw a picture: fonts, fitted text, art and a sheet to put them on."""

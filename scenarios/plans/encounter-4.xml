<?xml version="1.0" encoding="UTF-8"?>
<plan format="1" type="encounter" number="4" name="Columns of March">
  <about>Both armies are strung out on roads that meet at an inn. Each must choose between pressing on and forming line.</about>
  <hill name="Windy Down" objective="general" label="38.5,9.5"
        at="29,9 31,5 36,4.5 41,6.5 46,6 48,9.5 44,12.5 40,13 37,16 33,14.5 32,11.5"/>
  <hill name="Sheep Down" objective="general" label="12,38"
        at="4,38 7,34.5 12,35 17,33.5 21,35.5 19,39.5 14,41 11,44.5 6,43.5"/>
  <wood name="King’s Copse" label="63.5,7"
        at="57,5 60,2.5 64,4 68,3 70,7 67.5,10 67,14 63,14.5 61.5,10.5 58,9"/>
  <wood name="Badger Wood" label="34,38"
        at="27,38 29,34 33,34.5 37,33 40,35.5 39,39 41,43 37,44.5 33,42 29,42"/>
  <town name="Halfway Inn" objective="general" label="40,18.7"
        at="32,20 39,21 38.8,22.5 41,23 40,28 34,27 34.2,25.5 31.3,25"/>
  <road at="3,0 7,5 13,10 20,15.5 28,21 36,24 44,26 52,29.5 59,35.5 65,42 69,48"/>
  <road at="0,29 8,29.5 16,29 23,26.5 28,21"/>
  <road at="44,26 47,21 52,17 54,11 53,5 54,0"/>
  <wall at="58,19 64,19.5 70,18"/>
  <defender label="9.5,15" at="1,1 17,1 28,14 17,24 1,14"/>
  <attacker label="65,35" at="71,47 55,47 44,34 55,24 71,34"/>
</plan>

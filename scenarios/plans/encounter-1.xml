<?xml version="1.0" encoding="UTF-8"?>
<plan format="1" type="encounter" number="1" name="Market Cross">
  <about>A market town lies midway between the armies. One has a hill from which to shell it; the other has walls and a wood close by.</about>
  <hill name="Gallows Hill" objective="general" label="17.5,16"
        at="7,15 10,11.5 15,11.5 19,13 24,12 28,14 26.5,17.5 21,18.5 17,21.5 12,22 10.5,18.5"/>
  <hill name="Mill Hill" objective="general" label="64.5,33"
        at="58,33 60.5,30 64,29.5 67,27 70,29 69,33 66,36.5 61,36.5"/>
  <wood name="Abbot’s Wood" label="61,14.3"
        at="53,12 56,10.5 60,12 65,11 68,13 66,16.5 62,17 60,19.5 56.5,18.5 56,15"/>
  <wood name="Crow Wood" label="23.5,33"
        at="17,34 19,30.5 23,30 26,28 29,29.5 28,33 28.5,36 24,37 21,35.5"/>
  <town name="Cheaping" objective="general" label="45,18.5"
        at="30,22 33,21.5 33.3,18.5 39.5,18.5 39.7,20.5 43.5,21 43,27 39,27.3 38.5,29.5 32.5,29 32.5,27.5 30,27.3"/>
  <road at="40,0 39.5,8 37,16 36,24 35.5,32 33,40 32,48"/>
  <road at="0,29 9,26.5 18,26 27,25 36,24 45,24 54,24.5 63,22.5 72,22"/>
  <wall at="44,27 51,27.5 51.5,33 43,34 37.5,33.5"/>
  <wall at="44,27 43,34"/>
  <defender label="22,5" at="6,1 66,1 66,9 6,9"/>
  <attacker label="50,43" at="6,39 66,39 66,47 6,47"/>
</plan>

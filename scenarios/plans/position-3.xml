<?xml version="1.0" encoding="UTF-8"?>
<plan format="1" type="position" number="3" name="The River Bend">
  <about>The defender holds a river line, but its bend reaches into his ground, and guns on the far bank can sweep the ford there.</about>
  <hill name="Watch Hill" objective="general" label="14,12"
        at="5,12 7,8 12,7.5 16,9 21,8.5 23,11.5 20,14.5 15,15 11,17.5 7,16"/>
  <hill name="Gun Knoll" label="53,26.5"
        at="46,27 48,23.5 52,21 56,21.5 57.5,25 61,28.5 59,31.5 54,30.5 49,32"/>
  <wood name="Heron Wood" label="65,8" at="61,5 65,3 69,4.5 70,10 67,14 63,12 62.5,8.5"/>
  <wood at="3,33 5,30.5 9,32 14,32.5 16,35.5 12,37.5 8,36 4.5,37"/>
  <marsh at="30,28.5 35,27 39,24 41,26.5 40,31 36,33 31,32.5"/>
  <town name="Sallowby" objective="general" label="15.5,20.5"
        at="21,16 29,16 29.3,19 30.5,19.3 30,22.5 20,22.7 19.7,19 21.3,18.7"/>
  <river name="River Sallow" label="14,29.3"
         at="0,25 8,26.5 16,26.5 25,26 33,25 39,21 44,16.5 51,15 58,16.5 63,21 67,26 72,28"/>
  <road at="29,0 28,8 25.5,15 25,20 25,26 24,33 26,41 25,48"/>
  <road at="28,8 36,7 44,8 50,10.5 51,15 48,19 43.5,23.5 43,32 46,40 47,48"/>
  <bridge at="25,26"/>
  <ford at="51,15"/>
  <ford at="4,25.8"/>
  <defender label="45,4" at="2,1 59,1 59,12.5 42,13 32,23.3 2,23.5"/>
  <attacker label="58,43" at="4,39 68,39 68,47 4,47"/>
</plan>

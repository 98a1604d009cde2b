<?xml version="1.0" encoding="UTF-8"?>
<plan format="1" type="encounter" number="3" name="Three Crossings">
  <about>A river divides the armies, with a bridge and two fords. Neither side can guard all three and still cross in strength.</about>
  <hill name="Ferry Down" objective="general" label="38,13.7"
        at="28,14 31,10.5 36,11 41,10 46,11.5 45,15 41,16 38,19 34,18.5 32,16.5"/>
  <hill name="Otter Bank" objective="general" label="49,34"
        at="41,35 43,31.5 47,31 50,28.5 54,29.5 54.5,33 57,36 53,38 47,37"/>
  <wood at="54,12 57,10.5 61,11 61,14.5 59.5,18 56,18.5 55.5,15"/>
  <wood name="The Alders" label="20,33.5"
        at="13,33 15,30 19,31 24,30.5 27,33 25,36.5 21,36 17,38 14,36.5"/>
  <town name="Wendbridge" objective="general" label="12.5,20.5"
        at="15,15 21,14 22,16 25,16.5 25.5,21 18,22 17.5,19 15.3,18.5"/>
  <town name="Wadeley" objective="general" label="68,36.7"
        at="61,29 67.5,28.5 68,32 66,32.5 66,35 60.5,34.5"/>
  <river name="River Wend" label="50,19"
         at="0,22 6,23 13,25.5 21,25 29,25.5 37,24 44,21.5 51,22.5 58,24.5 65,23.5 72,20.5"/>
  <road at="14,0 16,8 20,17 21,25 22.5,28.3 28,31 31,39 31,48"/>
  <road at="66,0 64,8 64,16 65,23.5 64,32 61,40 62,48"/>
  <bridge at="21,25"/>
  <ford at="37,24"/>
  <ford at="65,23.5"/>
  <defender label="40,4.8" at="4,1 68,1 68,8.5 4,8.5"/>
  <attacker label="46,43.5" at="4,39.5 68,39.5 68,47 4,47"/>
</plan>

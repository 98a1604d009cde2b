<?xml version="1.0" encoding="UTF-8"?>
<plan format="1" type="position" number="10" name="The Enclosures">
  <about>Walled fields round a manor shelter the defender’s foot and hamper his horse. The open common beside them is the way in.</about>
  <hill name="Warren Hill" objective="general" label="53.5,9.4"
        at="44,9 48,5.5 54,6 59,5 63,8 61,12 55,13 48,13.5"/>
  <hill name="The Mount" label="48,30.7"
        at="41,31 43,28 47,28 51,26 55,27.5 54,31 51,33 48,35.5 43.5,34.5"/>
  <wood name="The Park" label="9,6.2" at="2.5,4 6,2.3 10,3.5 15,3 16,6.5 12,8.5 9,11 4,10.5 4,7"/>
  <wood at="62,23 65,21 67,18.5 70.5,20 70,25 70.5,30 67,31.5 65,27.5 62.5,26"/>
  <town name="Manor" objective="general" label="32.3,9.5"
        at="19,9.5 27,8.5 27.3,10 29,10.2 29,16.5 21,16.5 21,15 19,15"/>
  <town name="Cold Farm" label="9,28.8" at="7,31 12.5,30.5 13,36.5 8.5,37 8.3,36 7,36"/>
  <road at="22,0 23,6 24,12.5 24.5,20 23,28 25,37 24,48"/>
  <road at="23,28 17,31 11,33.5 5,34.5 0,34"/>
  <road at="24,12.5 33,14 42,16.5 53,17 63,15.5 72,15"/>
  <wall at="19,14 11,14.5 3,14 3.5,22 12,23 23,22.5"/>
  <wall at="11,14.5 12,23"/>
  <wall at="26,22.5 33,23 39,21.5 39,17.3"/>
  <wall at="33,23 32.5,15.3"/>
  <defender label="36,4.3" at="1.5,1 68,1 68,12.5 58,20 41,24.5 1.5,24.5"/>
  <attacker label="46,43" at="3,38.5 69,38.5 69,47 3,47"/>
</plan>

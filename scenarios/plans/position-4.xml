<?xml version="1.0" encoding="UTF-8"?>
<plan format="1" type="position" number="4" name="The Elbow">
  <about>The position bends back at a hill. The defender has short paths within it, but the angle can be hit from two sides.</about>
  <hill at="32,19 34.5,15.5 38.5,14.5 41,11.3 45,11.3 46.5,16 46,22 42,25 38,23.5 34,23"/>
  <hill name="The Elbow" objective="general" label="40.2,19.2"
        at="36,19 39,17 43,15 44,18.5 42,22 38.5,21.3"/>
  <hill name="Broom Bank" objective="general" label="13.5,18.5"
        at="5,18 9,15 15,15.5 20,15 22,18.5 18,21.5 12,21.5 7,22"/>
  <wood at="37,4 40,2.3 43,3 46,2.5 46.5,6 43,7 39,6.5"/>
  <wood name="Angle Copse" label="54,29"
        at="50,28 52.5,25 56,23.5 59,25.5 58,29.5 55.5,33.5 51,35 48,32.5"/>
  <town name="Nook" objective="general" label="31,13.5"
        at="23.5,16 29.5,15.5 30,18.5 31.3,19 31,23.5 24.5,24 24.3,20.5 23,20"/>
  <road at="24,0 25,9 27,20 28,29 26,38 27,48"/>
  <road at="25,9 34,10 41,8.8 50,9 60,12 72,12"/>
  <wall at="5,24 13,24.3 22,23"/>
  <defender label="13,8" at="2,1 48,1 48,23 44,26 2,26"/>
  <attacker label="42,43.7" at="8,40 54,40 62,30 62,4 71,4 71,47 8,47"/>
</plan>

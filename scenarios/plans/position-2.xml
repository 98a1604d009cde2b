<?xml version="1.0" encoding="UTF-8"?>
<plan format="1" type="position" number="2" name="Behind the Brook">
  <about>A brook covers most of the front, with rising ground behind it. Beyond its spring the way is dry and open.</about>
  <hill name="Glebe Hill" objective="general" label="17.5,11.2"
        at="8,11 12,7.5 18,8 23,7 27,10 25,14 19,14.5 13,15.5"/>
  <hill name="Spring Hill" objective="general" label="47,10"
        at="39,10 41,7 45,7.5 50,6 54,8 53,11.5 50,13 48,15.5 44,14.5 42.5,12.5"/>
  <hill name="Fox Bank" label="61.5,32.4"
        at="54,32 58,29 63,29.5 67,28.5 69.5,32 66,35.5 60,35.5 56,36"/>
  <marsh at="45,21.5 49,19.5 53,19 56,21.5 54,25.5 50,26.5 46,25"/>
  <wood at="15,30 18,27.5 22,29 27,28.5 28.5,31.5 25,33 23,36 19,35.5 18,32.5"/>
  <wood at="62,3 66,2 70,3 70.5,8 69,12 66,11 65.5,7.5 63,6"/>
  <town name="Brookend" objective="general" label="41.7,17.5"
        at="27.5,14.5 30,14 30,12 36,12 36.3,15 37.5,15.3 37,20 28,20.3"/>
  <stream name="Cress Brook" label="41,25.8"
          at="48,22 43,23.5 38,22.5 33,23 27,24 21,22 15,22.5 9,23 4,21 0,21.5"/>
  <road at="32,0 32,8 33,16.5 33,23 34,31 37,39 38,48"/>
  <road at="33,16.5 26,17.3 19,17.5 12,18.8 9,23 8,31 10,40 9,48"/>
  <bridge at="33,23"/>
  <ford at="9,23"/>
  <defender label="43,3.8" at="3,1.5 60,1.5 58,16.5 40,21 17,20.7 3,16"/>
  <attacker label="53,43" at="4,39 70,39 70,47 4,47"/>
</plan>

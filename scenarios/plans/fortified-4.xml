<?xml version="1.0" encoding="UTF-8"?>
<plan format="1" type="fortified" number="4" name="The Lines">
  <about>Earthworks run from a lake to a wooded hill. They are too long to man everywhere, so much depends on the reserve.</about>
  <hill at="55.5,15 58,11 62,9.5 66,7 70,9 70.5,15 69.5,21 65,23 60,22 57,19.5"/>
  <hill name="Signal Hill" objective="general" label="26,6.7"
        at="17,6 20,3.3 24,4 29,3 33,5 31.5,8.5 27,9.5 23,10.5 20.5,8.5"/>
  <hill name="Sapper’s Rise" label="22.5,32.3"
        at="15,32 18,29 23,29.5 28,29 30,32 27,35 21,35.5 17,35"/>
  <lake name="Long Pool" label="5,18.5"
        at="0,11 3,11 5.5,13.5 9,15 10.5,18.5 8.5,22 5,23 3,26 0,27 0,23 0,15"/>
  <wood name="Holly Hill" objective="general" label="64,25"
        at="61,14 63.5,11.5 67,10 68.7,13 68,17 66.5,20.5 63,20 62.5,17"/>
  <wood at="47,30 50,28 53.5,29.5 58,29 59,32.5 55,34 52,36 48.5,34"/>
  <town name="Linesend" objective="general" label="49.5,8"
        at="36,4.5 44,4 44.3,7 45.5,7.3 45,11.5 36,11.5 36.3,8.5 35.3,8.2"/>
  <road at="41,0 40.3,8 38,14 37,20 37.5,28 40,37 39,48"/>
  <road at="0,6 8,7.5 16,11.5 26,13.5 38,14"/>
  <works at="11,18.5 16,18.5 19,22 22,18.5 29,18.5 32,22 35.7,19.5"/>
  <works at="38.4,19.5 42,22 45,18.5 50,18.5 53,22 56,18.5 58.5,18.5"/>
  <defender label="47,14.5" at="11,1 71,1 71,23.5 11,23.5"/>
  <attacker label="54,42.5" at="3,38 69,38 69,47 3,47"/>
</plan>

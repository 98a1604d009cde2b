<?xml version="1.0" encoding="UTF-8"?>
<plan format="1" type="position" number="5" name="The Open Centre">
  <about>Two strong hills stand too far apart to help each other. Only a farm and its walls close the low ground between them.</about>
  <hill at="4,14 6,9.5 11,7 16,8.5 20,8.5 23.5,12 21.5,16 21,20 16,21 12,19 7,20.5 4,18"/>
  <hill name="Great Tor" objective="general" label="13.6,14.3"
        at="9,14 12,11.5 17,12.5 18,15.5 14,17 10.5,16.5"/>
  <hill name="Little Tor" objective="general" label="59.5,15.5"
        at="50,16 53,12 58,11 62,8.5 67,10 68.5,15 65,19.5 59,20 54,21"/>
  <wood at="24,3.5 27,2 30.5,3 34,2.5 34,6 30.5,7 28,9 25.5,7"/>
  <wood name="Dark Holt" label="62.5,29.8"
        at="55,28 59,26 64,27 69,26.5 69.5,31 65,33.5 60,32.5 56,32.5"/>
  <wood at="8,29 11,26.5 14.5,28 19,28.5 19.5,32 16,33 13.5,35.5 10,34 10,31.5"/>
  <town name="Lone Farm" objective="general" label="42.5,12.7"
        at="32.5,15 40,14.5 40.3,19.5 35,20 34.8,18.5 32.7,18.5"/>
  <road at="38,0 37,8 36.5,17 37,25 35,33 31,41 30,48"/>
  <road at="37,25 43,30 48,38 50,48"/>
  <wall at="32.5,15 26.5,15.5 27,21 35,21.3"/>
  <wall at="38.3,21.3 47,20.5 46.5,16.5"/>
  <defender label="50,5" at="2,1 70,1 70,22.5 2,22.5"/>
  <attacker label="16,42.5" at="4,38 68,38 68,47 4,47"/>
</plan>

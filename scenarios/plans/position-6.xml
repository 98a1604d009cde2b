<?xml version="1.0" encoding="UTF-8"?>
<plan format="1" type="position" number="6" name="Three Villages">
  <about>Three villages on a high road make a chain of strongpoints. One stands too far forward, under a hill the attacker can reach.</about>
  <hill name="Windmill Rise" label="28.5,7.6"
        at="19,8 23,4.5 29,5 34,4 38,7 35,10.5 29,10.5 23,11.5"/>
  <hill name="Overlook" label="62,32" at="54,31 58,28.5 63,29 68,27.5 70,31 67,35 61,35 56,35.5"/>
  <wood at="2,25 5,22.5 8,24 12,24.5 12,28.5 9,30 7,32.5 3,31.5 3.5,28"/>
  <wood at="50,5 53,2.5 57,4 62,3.5 64.5,7 62,10.5 58,9 53,9"/>
  <lake at="18,23.5 20,21.7 23,22.5 27,22 27.5,24.5 24.5,26 22,27 19.5,26"/>
  <town name="Westerby" objective="general" label="11,9.3"
        at="6,12 13,11 13.3,12.3 16.5,12.5 16,18 10,18.3 9.8,17.3 6,17"/>
  <town name="Kirkstow" objective="general" label="45.5,15"
        at="30,13 35,13 35.5,11.5 41.5,12.5 41,21 32.5,21 32.3,19 30,18.7"/>
  <town name="Outby" objective="general" label="64,17"
        at="54,17.5 60,18 60,19 63,19.3 62.5,25 56,24.7 56,23.5 53.3,23"/>
  <road at="0,14 11,15 23,15 35.5,16.5 47,19 58,21.5 65,22 72,21"/>
  <road at="44,0 41,7 35.5,16.5 35,26 37,36 36,48"/>
  <stream at="19.5,26 17.5,28.5 16.5,32 12.5,35 6,35.5 0,37"/>
  <defender label="12,4.5" at="3,1 70,1 70,26 51,26 41,22.5 31,22 27,20 3,20"/>
  <attacker label="22,43.5" at="3,40 69,40 69,47 3,47"/>
</plan>

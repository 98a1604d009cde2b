<?xml version="1.0" encoding="UTF-8"?>
<plan format="1" type="position" number="1" name="The Long Ridge">
  <about>A ridge with a village in its saddle. One end rests on a marsh; at the other a wood hides the attacker’s approach.</about>
  <hill name="Long Ridge" objective="general" label="20,14.3"
        at="10,15 12,11.5 17,11.5 22,10 28,10.5 31,13 29.5,16.5 24,17 20,18 16,20.5 12,19"/>
  <hill at="42,13 44,10 48,9 52,6.5 57,7 60.5,10.5 59,15 55,16.5 52,19 47,17.5 43.5,16.5"/>
  <hill name="Beacon" objective="general" label="51.7,12.5"
        at="46.5,13 49.5,11 54,9.5 56.5,11 54.5,14 50,15"/>
  <marsh name="The Moss" label="4.3,13" at="1,16 5,15 8,18 11,22 10,27 6,29 1,27"/>
  <wood name="Hanger Wood" label="64.3,26.5"
        at="57,27 60,24 63.5,22.5 65,18 69,17 70.5,21 69.5,26 69.5,31 65,33 62,31 58.5,30.5"/>
  <town name="Saddleby" objective="general" label="41,7.5"
        at="32.5,10 39,9.5 39.3,13 41,13.3 40.7,18.5 33.5,19 33.5,16 32,15.5"/>
  <stream at="7,25 10.5,28.5 10,32 6,34 3,34 0,35.5"/>
  <road at="35,0 35.5,7 36,14 35.5,23 37,31 35,40 33,48"/>
  <road at="37,31 46,33 55,36 64,36 72,35"/>
  <defender label="21,5.7" at="8,1.5 63,1.5 62,20.5 11,22 8,15"/>
  <attacker label="50,43" at="4,38.5 68,38.5 68,47 4,47"/>
</plan>

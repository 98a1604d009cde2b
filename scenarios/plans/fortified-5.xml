<?xml version="1.0" encoding="UTF-8"?>
<plan format="1" type="fortified" number="5" name="The Hill Camp">
  <about>A redoubt and three flèches crown a broad hill. The attacker can close on three sides, but must divide to do it.</about>
  <hill at="22,13 24,8 28,5 33,5 38,5.5 45,4.5 50.5,7 51,12 52,17 49.5,22 43,23.7 37,25 31,23.7 25,23 22.3,18.5"/>
  <hill at="29,11 32,7.5 38,7.7 43,8 45,12 42,16.5 36,17 31,15.5"/>
  <wood name="Picket Wood" label="12.3,6"
        at="6,4 9,2 13,3 17,2.5 17.5,6.5 15,9.5 14,13 10.5,13 9.5,9 7,7.5"/>
  <wood at="50,29 53,27 56,27.5 59,25.5 61.5,28 59.5,31.5 57,35 54,34 53,31.5"/>
  <marsh name="The Wash" label="60,7.7" at="56,5 60,3 64,5 64,10 60,12.5 56.5,10"/>
  <town name="Sutlers’ End" label="27.5,33.5"
        at="14,29.5 16,29 16,27.5 21.5,27.5 22.5,34 17,35.5 14.3,35.5"/>
  <stream at="62,5 65,3 66,0"/>
  <road at="0,35 9,33.5 18,32 28,30 38,30.5 47,35 52,41 53,48"/>
  <road at="18,32 18.5,24 18.5,16 20,8 22,0"/>
  <works name="The Citadel" objective="general" label="37,18.2"
        at="33.5,10 40.5,10 41.5,13 37,15.2 32.5,13 33.5,10"/>
  <works at="24,14.5 24.5,20 29.5,21"/>
  <works at="32.5,20.3 36.5,23 40.5,20.3"/>
  <works at="43.5,21 48.5,19.5 49.3,14"/>
  <defender label="37,3" at="22,1 53,1 54,19 50,24 44,26 29,26 23.5,24.5 20.5,19"/>
  <attacker label="33,43.5" at="1,24 6,24 9.5,34 20,40.3 54,40.3 63.5,35 68,24 71,24 71,47 1,47"/>
</plan>

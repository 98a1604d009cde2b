<?xml version="1.0" encoding="UTF-8"?>
<plan format="1" type="fortified" number="1" name="The Three Redoubts">
  <about>Three redoubts cover one another between a marsh and a wood. The gaps between them are left for the counter-attack.</about>
  <hill at="11,17 12.5,12.5 16,9 20,9.5 22.5,12 26,14.5 25,19 21,21.8 16.5,21.5 13.5,21"/>
  <hill at="28,9 31,6.5 35,7.5 40,7.5 43.5,10.5 43,15 40,18.7 35,18.5 31,17 30,12.5"/>
  <hill at="49.5,18 51,14 54,12 57,9 61,9.5 62,13.5 62.7,18 60,22 55,22 51.5,21.5"/>
  <marsh name="The Slough" label="5,10" at="1,13 5,12 8.5,16 9,23 6,28 1,27"/>
  <wood name="Sentry Wood" label="66,31"
        at="65,14 68,11.5 71,13 71,22 70,28 66,29 64,25 65.5,19.5"/>
  <wood at="19,32 22,29.5 25.5,30.5 30,30 31,33 27.5,34.5 25,37 21.5,35.5"/>
  <town name="Backcote" label="55,4.5"
        at="42.5,2 50.5,2 51,5.5 49.5,5.8 49.5,8.3 44,8 44,6 42.3,5.8"/>
  <stream at="4,25 5,29 3.5,32.5 0,34"/>
  <road at="46,0 46.5,5 46.7,13 46.5,22 44,31 40,39 39,48"/>
  <works name="Marsh Redoubt" objective="general" label="18.5,23.3"
        at="15,14 22,14 22,18.5 15,18.5 15,14"/>
  <works name="Great Redoubt" objective="general" label="36,20.3"
         at="33,10.5 40,10.5 41,14.5 36.5,16.5 32.5,14.5 33,10.5"/>
  <works name="Wood Redoubt" objective="general" label="56,23.7"
        at="53,15.5 59.5,14 60.5,18.5 54,20 53,15.5"/>
  <defender label="21,5.5" at="10,1 63.5,1 63.5,25 10,25"/>
  <attacker label="54,43" at="3,39 69,39 69,47 3,47"/>
</plan>

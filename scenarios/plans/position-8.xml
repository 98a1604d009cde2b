<?xml version="1.0" encoding="UTF-8"?>
<plan format="1" type="position" number="8" name="The Narrows">
  <about>The front is short, between a lake and steep wooded heights. A cart track winds round the heights to the defender’s rear.</about>
  <hill at="44,14 47,10.5 52,10.5 57,9 61,12 61,17 63,22 61,27 56,30 51,29 48.5,25 47.5,20"/>
  <hill name="Crag" label="55,16.3" at="50,15 53,13.5 57,12.5 58,16 58,19.5 54.5,20 52.5,17.5"/>
  <hill name="Chapel Hill" objective="general" label="26,11.2"
        at="19,11 21,8 25,8.5 30,7.5 33,10 30.5,13.5 26,14 22,15"/>
  <lake name="Broad Water" label="7.5,20"
        at="0,10 4,10 7,13 12,14 15,17.5 16,22 13,25.5 8,26 5,29.5 0,31 0,26 0,15"/>
  <marsh at="10,28.5 15,26 18,23 20.5,26 18,30.5 13,32"/>
  <wood at="50,23 54,22.5 59,22 59.5,25.5 56,28 52,27"/>
  <wood at="61,37 64,35 67,32 70.5,31.5 70.5,36 68,38 64,38.3"/>
  <town name="Straitgate" objective="general" label="27,18"
        at="33,15 40,15 40.2,17.5 41.5,17.7 41.3,23 32,23 31.8,18.5 33.2,18.3"/>
  <road at="37,0 37.5,5 37,12 36.5,19 35,28 36,36 33,48"/>
  <road name="Cart Track" label="56,3.3"
        at="36,36 44,34 53,34.5 61,31.5 66,25 65.5,17 64.5,9.5 58,5.5 48,6.3 37.5,5"/>
  <wall at="17.5,21 25,22 31.8,21.5"/>
  <wall at="41.4,21.5 47,22.5"/>
  <defender label="24,4.5" at="12,1.5 46,1.5 50,24.5 21,24.5 17,22.5 16.5,15"/>
  <attacker label="48,43" at="3,39 60,39 60,47 3,47"/>
</plan>

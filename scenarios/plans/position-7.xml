<?xml version="1.0" encoding="UTF-8"?>
<plan format="1" type="position" number="7" name="Back to the Water">
  <about>A good ridge with a river close behind it. If the attacker turns either end, he may reach the bridge first.</about>
  <hill name="Thorn Ridge" objective="general" label="47,19.7"
        at="16,20 19,16.8 25,17.5 31,17 37,17.5 43,17.3 49,16 55,14.5 58.5,17 56,21 50,22 45,24.3 39,23.3 33,24.3 27,22.5 20,24"/>
  <hill name="Chalk Bank" label="12,34"
        at="3,34 6,31.5 11,32 16,30.5 20,32.5 17.5,36 12,36 7,37.3"/>
  <wood name="Withy Wood" label="6.7,21.5"
        at="2,18 5,15 9,15.5 10,19.5 12,23 10.5,28 6.5,29.5 5,25.5 2.5,23"/>
  <marsh at="62,12 66,11.5 71,12.5 71,17 67,18.5 63,16"/>
  <town name="Bridgefoot" objective="general" label="46,12.7"
        at="32,8.5 41,8.3 41.5,12 40,12.3 40,15 33,15 32.8,12.5 31.5,12.3"/>
  <town name="Drove Farm" label="65,29.3" at="55,30 60,30.3 60,31 62.5,31.3 62,36 55,35.5"/>
  <river name="River Emble" label="47,1.8"
         at="0,10 7,9 14,7 21,4.5 28,4 36,5 44,4.5 52,6.5 60,8.5 66,8.5 72,10"/>
  <road at="35,0 36,5 36.7,11 36.7,20 37,29 34,38 34,48"/>
  <road at="37,29 46,30.5 54,32.5 62,33.3 72,32"/>
  <bridge at="36,5"/>
  <ford at="14,7"/>
  <defender label="24,14" at="14,11.5 22,8 30,6.7 43,7 52,9.5 60,12 60,25.5 14,25.5"/>
  <attacker label="50,43.3" at="3,39.5 69,39.5 69,47 3,47"/>
</plan>

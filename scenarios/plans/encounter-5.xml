<?xml version="1.0" encoding="UTF-8"?>
<plan format="1" type="encounter" number="5" name="Between the Meres">
  <about>Two lakes split the field into a broad neck and two shore roads. Troops sent round the outside cannot quickly come back.</about>
  <hill name="The Neck" objective="general" label="40,23.7"
        at="33,24 34.5,20.5 39,20.5 43,18.5 46.5,20.5 45,24.5 45,28 41,29 38,27 34.5,27"/>
  <hill at="22.5,34.5 24.5,32 27,31.5 30,33 32,36 29.5,37.7 26.5,36.3 24,37"/>
  <lake name="Swan Mere" label="18,22.8"
        at="11,20 13,16 17,16.5 20,19.5 24,21 25,25 21.5,27.5 18,26.5 14,28 12.5,24.5"/>
  <lake name="Black Mere" label="58,18"
        at="53,23 55,20 58.5,20.5 60,24 59.5,28 60.5,32 57,33.5 54.5,31 54.5,26.5"/>
  <marsh at="11,29.5 15,29 19,28 21,30.5 18.5,34 13,34"/>
  <wood name="Teal Wood" label="50,13.5"
        at="42,13 45,10.5 50,11.5 55,10.5 58,12.5 55,15.5 51,15.5 47,16"/>
  <town name="Eelby" objective="general" label="13.5,12.5"
        at="3,12 10,11 10.5,15 9,15.5 9,19 3.5,19.5 4,16 2.7,15.5"/>
  <town name="Reedby" objective="general" label="58,36.5"
        at="62.5,29 69,28 69.5,32.5 68,33 68,36 61.5,35.5"/>
  <stream at="12.5,24.5 9.5,25.5 6,25 3,26.5 0,26"/>
  <stream at="60,24 63,23 66,23 69,21.5 72,22"/>
  <road at="10,0 8,8 6.5,16 6,25 6,33 9,41 10,48"/>
  <road at="62,0 64,7 66,14 66,23 65.5,32 63,40 62,48"/>
  <road at="33,0 32,8 29.5,15 29,23 32,30 37,38 38,48"/>
  <bridge at="6,25"/>
  <bridge at="66,23"/>
  <defender label="46,5" at="4,1 68,1 68,9 4,9"/>
  <attacker label="50,43" at="4,39 68,39 68,47 4,47"/>
</plan>

<?xml version="1.0" encoding="UTF-8"?>
<plan format="1" type="encounter" number="8" name="The Forest Lodge">
  <about>Woods divide the field, and their rides meet at a lodge. Whoever holds it can pass troops from one open wing to the other.</about>
  <hill name="Bare Hill" objective="general" label="7.3,23.5"
        at="2,24 4,20 8,19.5 11,17.5 13.5,20.5 11.5,24.5 12,28.5 8,30.5 4.5,28"/>
  <hill name="Furze Hill" objective="general" label="62,23"
        at="53,22 55,18.5 60,19 64,17 68.5,19 68,23 69,27.5 65,30.5 61,28 56,27"/>
  <wood name="Oak Hanger" label="22.7,15.5"
        at="16,14 19,11 23,12.5 27,11.5 28,15.5 26,19 24,22 19,22 19,18"/>
  <wood at="33,13 36,11 40,13 44,14.5 45,18.5 42,21 37.5,20 34,18"/>
  <wood at="16,30 19,27 24,28.5 26.5,31 26,35.5 22,37 20,34 17,33.5"/>
  <wood name="The Chase" label="38,31.5"
        at="32,31 35,28.5 39,27 44,27.5 45,31 41.5,33 40,36.5 35,37 32,35"/>
  <town name="Lodge" objective="general" label="37.3,22"
        at="26.5,21.5 29,21.3 29,20 34,20.5 34,27.5 29.5,27.7 29.3,28 26,27.5"/>
  <road at="32,0 31,8 30.5,16 30,24.5 29,32 29.5,40 32,48"/>
  <road at="56,0 53,8 50,16 49,24 50.5,32 54,40 55,48"/>
  <road at="0,35.5 7,35 12.5,32 16,26 22,25 30,24.5 40,24.3 49,24"/>
  <defender label="18,5" at="5,1 67,1 67,9 5,9"/>
  <attacker label="42,43" at="5,39 67,39 67,47 5,47"/>
</plan>

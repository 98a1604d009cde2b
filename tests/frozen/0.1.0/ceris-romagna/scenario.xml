<?xml version="1.0" encoding="UTF-8"?>
<!--
  The example in the article on gridding the enemy, in Lone Warrior 106.

  The author's: the grid, with the sea in sector 18, mountains east of sector 9, and the road. Consul
  Augelius comes north from 15 with two legions and allies, 20 units with velites and horse archers.
  Hanno holds Ceris Romagna with eight units, and can call on sectors 3, 8 and 2.

  Ours: every unit's name, stands and class, the size of each pile, and the table plan.

  To begin:  halfbound battle "Ceris Romagna" sector=9 from=15 warning=2
-->
<scenario format="1" title="Ceris Romagna">
  <about>Hanno holds a town with eight units against twenty, and calls on the sectors around him.</about>

  <side name="Rome">
    <formation name="First Legion" commander="Augelius">
      <unit id="R1" name="First Velites" stands="3" sector="15" class="green" mobile="yes"/>
      <unit id="R2" name="First Hastati, right" stands="4" sector="15"/>
      <unit id="R3" name="First Hastati, left" stands="4" sector="15"/>
      <unit id="R4" name="First Principes, right" stands="5" sector="15"/>
      <unit id="R5" name="First Principes, left" stands="4" sector="15"/>
      <unit id="R6" name="First Triarii" stands="3" sector="15" class="veteran"/>
      <unit id="R7" name="First Equites" arm="cavalry" stands="2" sector="15"/>
    </formation>
    <formation name="Second Legion">
      <unit id="R8" name="Second Velites" stands="3" sector="15" class="green" mobile="yes"/>
      <unit id="R9" name="Second Hastati, right" stands="4" sector="15"/>
      <unit id="R10" name="Second Hastati, left" stands="4" sector="15"/>
      <unit id="R11" name="Second Principes, right" stands="5" sector="15"/>
      <unit id="R12" name="Second Principes, left" stands="4" sector="15"/>
      <unit id="R13" name="Second Triarii" stands="3" sector="15" class="veteran"/>
      <unit id="R14" name="Second Equites" arm="cavalry" stands="2" sector="15"/>
    </formation>
    <formation name="Allies">
      <unit id="R15" name="Cenomani" stands="5" sector="15"/>
      <unit id="R16" name="Veneti" stands="5" sector="15"/>
      <unit id="R17" name="Ligurians" stands="4" sector="15"/>
      <unit id="R18" name="Umbrians" stands="4" sector="15" class="green"/>
      <unit id="R19" name="Allied Horse" arm="cavalry" stands="3" sector="15"/>
      <unit id="R20" name="Horse Archers" arm="cavalry" stands="2" sector="15"/>
    </formation>
  </side>

  <side name="Carthage">
    <formation name="Hanno’s Army" commander="Hanno">
      <unit id="C1" name="Libyan Veterans" stands="5" sector="9" class="veteran"/>
      <unit id="C2" name="Libyan Spearmen" stands="5" sector="9"/>
      <unit id="C3" name="Citizen Levy" stands="4" sector="9" class="green"/>
      <unit id="C4" name="Town Levy" stands="3" sector="9" class="green" garrison="yes"/>
      <unit id="C5" name="Edetani" stands="4" sector="9"/>
      <unit id="C6" name="Contestani" stands="4" sector="9"/>
      <unit id="C7" name="Balearic Slingers" stands="2" sector="9" mobile="yes"/>
      <unit id="C8" name="Punic Horse" arm="cavalry" stands="3" sector="9"/>
    </formation>
    <formation name="Spaniards">
      <unit id="C9" name="Celtiberians" stands="5" sector="3" class="veteran"/>
      <unit id="C10" name="Oretani" stands="4" sector="3"/>
      <unit id="C11" name="Carpetani" stands="4" sector="3"/>
      <unit id="C12" name="Ilergetes" stands="4" sector="3"/>
      <unit id="C13" name="Olcades" stands="3" sector="3" class="green"/>
      <unit id="C14" name="Caetrati" stands="3" sector="3" mobile="yes"/>
      <unit id="C15" name="Spanish Horse" arm="cavalry" stands="3" sector="3"/>
      <unit id="C16" name="Depot Guard" stands="2" sector="3" class="green" garrison="yes"/>
    </formation>
    <formation name="Numidians">
      <unit id="C17" name="Massylian Horse" arm="cavalry" stands="3" sector="8"/>
      <unit id="C18" name="Masaesylian Horse" arm="cavalry" stands="2" sector="8"/>
      <unit id="C19" name="Moorish Javelins" stands="2" sector="8" class="green"/>
      <unit id="C20" name="Libyan Archers" stands="2" sector="8"/>
      <unit id="C21" name="Foragers" stands="2" sector="8" garrison="yes"/>
    </formation>
    <formation name="Gauls">
      <unit id="C22" name="Boii" stands="5" sector="2"/>
      <unit id="C23" name="Insubres" stands="5" sector="2"/>
      <unit id="C24" name="Gaesatae" stands="4" sector="2" class="veteran"/>
      <unit id="C25" name="Gallic Horse" arm="cavalry" stands="3" sector="2"/>
    </formation>
    <formation name="Outposts">
      <unit id="C26" name="Lusitanians" stands="4" sector="10"/>
      <unit id="C27" name="Turdetani" stands="4" sector="14"/>
    </formation>
  </side>

  <grid columns="6" rows="3">
    <sector number="9" name="Ceris Romagna"/>
    <impassable sector="18" name="the sea"/>
    <barrier between="9 10"/>
    <road through="15 9 3 2"/>
  </grid>

  <plan name="Before the Town">
    <about>North is at the top. Help comes by the north road or the west track; mountains close the east.</about>
    <hill name="The mountains" label="66,27" at="61,0 72,0 72,24 72,44 65,41 60,30 62,18 59,8"/>
    <hill at="67,3 72,2 72,20 67,19 65,11"/>
    <hill name="Shrine Hill" at="11,13 16,10 23,11 25,16 19,19 13,18"/>
    <wood name="Olive Grove" at="46,12 52,10 56,14 54,19 48,18"/>
    <wood at="2,28 7,26.5 10,30 8,35 3,34"/>
    <town name="Ceris Romagna" label="48,4" at="30,3 40,2.5 42,8 40,13 31,13 29,8"/>
    <road at="36,0 35.5,8 36,20 37,34 36,48"/>
    <road at="0,6 10,5 20,6.5 28,7.5 35.5,8"/>
    <works name="Barricades" label="31,20.5" at="27,15 30,17 34.5,17.5"/>
    <works at="37.5,17.5 42,17 44,15"/>
    <defender label="7,10" at="2,1 58,1 58,22 2,22"/>
    <attacker label="20,43" at="4,38 60,38 60,47 4,47"/>
  </plan>
</scenario>

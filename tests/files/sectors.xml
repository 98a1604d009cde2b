<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The Pass">
  <side name="Red">
    <unit id="R1" name="Legion" sector="11"/>
    <unit id="R2" name="Camp Guard" sector="11" garrison="yes"/>
    <unit id="R3" name="Scouts" arm="cavalry" sector="6"/>
  </side>
  <side name="Blue">
    <unit id="B1" name="Spears" sector="7"/>
    <formation name="North">
      <unit id="N1" name="Hillmen 1" sector="3"/>
      <unit id="N2" name="Hillmen 2" sector="3"/>
      <unit id="N3" name="Hillmen 3" sector="3"/>
      <unit id="N4" name="Hillmen 4" sector="3"/>
      <unit id="N5" name="Hillmen 5" sector="3"/>
      <unit id="N6" name="Hillmen 6" sector="3"/>
      <unit id="N7" name="Hillmen 7" sector="3"/>
      <unit id="NG" name="Watch" sector="3" garrison="yes"/>
    </formation>
    <unit id="W1" name="Horse" arm="cavalry" sector="6"/>
    <unit id="W2" name="Runners" mobile="yes" sector="6"/>
    <unit id="D1" name="Far Foot" sector="2"/>
    <unit id="D2" name="Far Horse" arm="cavalry" sector="2"/>
    <unit id="E1" name="Behind the Ridge" sector="8"/>
    <unit id="X1" name="Off the Road" sector="4"/>
    <unit id="S1" name="In the Enemy's Sector" sector="11"/>
  </side>
  <grid columns="4" rows="3">
    <barrier between="7 8"/>
    <road through="11 7 3 2"/>
    <impassable sector="12" name="the sea"/>
  </grid>
</scenario>

<scenario format="1" title="Grid">
  <about>Seed.</about>
  <side name="Red">
    <formation name="First" commander="Ney">
      <formation name="Wing"><unit id="R1" name="Line" stands="6" sector="2" class="green"/></formation>
      <unit id="R2" name="Horse" arm="cavalry" sector="2" fragility="14" size="small"/>
      <unit id="R3" name="Guns" arm="artillery" ammo="2" sector="2" mobile="yes"/>
    </formation>
  </side>
  <side name="Blue">
    <unit id="B1" name="Foot" commander="Blücher" men="450" hits="12" sector="5"/>
    <unit id="B2" name="Riders" arm="cavalry" sector="4"/>
    <unit id="B3" name="Levy" sector="4"/>
    <unit id="B4" name="Hillmen" sector="9"/>
    <unit name="Watch" sector="6" garrison="yes"/>
  </side>
  <grid columns="3" rows="3">
    <barrier between="5 6"/> <road through="5 8 9"/> <impassable sector="7"/>
  </grid>
</scenario>

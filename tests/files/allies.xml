<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Odd &amp; (long) names">
  <side name="French">
    <formation name="Reserve">
      <unit id="F1" name="&quot;Young&quot; Guard #2; 50% \ &lt;1&gt;"/>
      <unit id="F2" name="Line"/>
      <unit id="F3" name="Line"/>
      <unit id="F4" name="1/95"/>
    </formation>
  </side>
  <side name="Austria, Hungary">
    <formation name="Reserve">
      <unit id="A1" name="Lützow, Freikorps" arm="cavalry"/>
      <unit id="A2" name="Combined Grenadier Battalions of the Lower Austrian Landwehr, with Convalescents, Bakers and Clerks of Vienna" commander="Schwarzenberg"/>
    </formation>
  </side>
  <side name="Russian">
    <unit id="R1" name="Семёновский полк"/>
    <unit id="К2" name="Ιερός Λόχος of Łomża ★"/>
  </side>
</scenario>

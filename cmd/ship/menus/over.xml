<hud version="2" design="1024 768" expand="true">
  <include src="common.xml"/>
  <sample><settings name="Pilot"/></sample>
  <var name="typed" value="{settings.name}"/>
  <panel anchor="center" padding="32 24" trap="menu">
    <label role="title" text="Game over" align="center"/>
    <counter name="Score" value="{points}" format="%07d" font-size="44" align="center" ink="accent"/>
    <column hidden="{0 > place}">
      <label class="hint" text="NUMBER {place + 1} OF THE BEST FLIGHTS. YOUR NAME?"/>
      <text-field id="name" value="{typed}" placeholder="Name" max-length="12" focus-rank="2" on-change="rename(typed)" on-submit="focus('again')"/>
      <label class="hint" text="PAD: UP AND DOWN TURN A LETTER, X DELETES"/>
    </column>
    <button id="again" class="big" text="Fly again" primary="true" on-click="beep; launch"/>
    <button class="big" text="Back to title" on-click="beep; leave"/>
  </panel>
</hud>

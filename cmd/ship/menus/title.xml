<hud version="2" design="1024 768" expand="true">
  <include src="common.xml"/>
  <screens value="{screen}" anchor="fill">
    <screen name="main">
      <column gap="36" anchor="center">
        <image src="art/logo.png" name="Starwake"/>
        <row gap="24" justify="center">
          <panel>
            <button class="big" text="Launch" primary="true" on-click="beep; launch"/>
            <button class="big" text="Hangar" on-click="beep; screen = 'hangar'"/>
            <button class="big" text="Options" on-click="beep; tab = 0; screen = 'options'"/>
            <button class="big" text="Quit" on-click="beep; quit"/>
          </panel>
          <panel min-width="300" anchor="fill">
            <label role="title" text="Best flights"/>
            <repeat each="{places}">
              <row live="{if(count(scores) > index, 'none', 'unspoken')}">
                <label class="hint" text="{index + 1}"/>
                <label text="{if(count(scores) > index, scores[index].name, '—')}" grow="1"/>
                <label role="strong" text="{scores[index].points:%07d}" name="{scores[index].points}"/>
              </row>
            </repeat>
          </panel>
        </row>
        <label align="center" outline="2" outline-color="#000000c8" hidden="{device == 'touch'}"
               text="{bindings[0].names[0]} {bindings[2].names[0]} {bindings[1].names[0]} {bindings[3].names[0]} or arrows to fly   ·   {bindings[4].names[0]} to fire   ·   {bindings[5].names[0]} to bomb   ·   Esc to pause   ·   F11 for full screen"/>
        <label align="center" outline="2" outline-color="#000000c8" hidden="{device != 'touch'}" font-size="26"
               text="Drag anywhere to fly and fire"/>
      </column>
    </screen>
    <screen name="hangar">
      <panel layout="row" anchor="center">
        <column width="280" anchor="fill">
          <label role="title" text="SW-1 Kestrel"/>
          <label wrap="true" text="The last interceptor of the outer watch. Her shield mends itself, given a moment's peace."/>
          <repeat each="{pickups}">
            <row><image src="{item}"/><label text="{pick(index, 'Adds a gun, up to five', 'Restores the shield', 'One more bomb', 'One more ship')}"/></row>
          </repeat>
          <spacer/>
          <button class="big" text="Back" on-click="beep; back"/>
        </column>
        <column>
          <model-view id="craft" name="The ship" src="model/ship.glb" spin="34.4" width="460" height="400"/>
          <label class="hint" text="Drag to turn, wheel to zoom"/>
        </column>
      </panel>
    </screen>
    <screen name="options"><options/></screen>
  </screens>
</hud>

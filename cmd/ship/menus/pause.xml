<hud version="2" design="1024 768" expand="true">
  <include src="common.xml"/>
  <screens value="{screen}" anchor="fill">
    <screen name="main">
      <panel anchor="center">
        <label role="title" text="Paused" align="center"/>
        <button class="big" text="Resume" primary="true" on-click="beep; resume"/>
        <button class="big" text="Options" on-click="beep; tab = 0; screen = 'options'"/>
        <button class="big" text="Back to title" on-click="beep; leave"/>
      </panel>
    </screen>
    <screen name="options"><options/></screen>
  </screens>
</hud>

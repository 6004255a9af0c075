<?xml version="1.0" encoding="UTF-8"?>
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
                xmlns:str="http://exslt.org/strings">
  <xsl:include href="text.xsl"/>
  <xsl:variable name="gm" select="/report/@seat = 'gm'"/>

  <xsl:template match="report">
    <xsl:apply-templates select="." mode="heading"/>
    <xsl:value-of select="concat($nl, headline, $nl)"/>
    <xsl:if test="$gm and result"><xsl:value-of select="concat(result, $nl)"/></xsl:if>
    <xsl:apply-templates select="envelope | briefing"/>
    <xsl:call-template name="list">
      <xsl:with-param name="title">To decide</xsl:with-param>
      <xsl:with-param name="items" select="note[@kind = 'decide']"/>
    </xsl:call-template>
    <xsl:call-template name="list">
      <xsl:with-param name="title"><xsl:call-template name="happened"/></xsl:with-param>
      <xsl:with-param name="items" select="event"/>
    </xsl:call-template>
    <xsl:call-template name="list">
      <xsl:with-param name="title">What became of the orders</xsl:with-param>
      <xsl:with-param name="items" select="outcome[../@turn > 1 or @status != 'done']"/>
    </xsl:call-template>
    <xsl:call-template name="forces"/>
    <xsl:call-template name="list">
      <xsl:with-param name="title">The enemy</xsl:with-param>
      <xsl:with-param name="items" select="contact"/>
    </xsl:call-template>
    <xsl:call-template name="list">
      <xsl:with-param name="title">How things stand</xsl:with-param>
      <xsl:with-param name="items" select="note[@kind = 'situation'] | command[$gm]"/>
    </xsl:call-template>
    <xsl:call-template name="orders"/>
    <xsl:if test="not($gm or result)"><xsl:call-template name="answer"/></xsl:if>
    <xsl:call-template name="dice"/>
  </xsl:template>

  <xsl:template name="list">
    <xsl:param name="title"/>
    <xsl:param name="items"/>
    <xsl:if test="$items">
      <xsl:call-template name="section"><xsl:with-param name="title" select="$title"/></xsl:call-template>
      <xsl:apply-templates select="$items"/>
    </xsl:if>
  </xsl:template>

  <xsl:template match="note"><xsl:value-of select="concat('- ', ., $nl)"/></xsl:template>

  <xsl:template match="command | roll">
    <xsl:text>- </xsl:text>
    <xsl:apply-templates select="." mode="words"/>
    <xsl:value-of select="$nl"/>
  </xsl:template>

  <xsl:template match="event">
    <xsl:if test="not(@step = preceding-sibling::event[1]/@step)">
      <xsl:value-of select="concat('[', @step, ']', $nl)"/>
    </xsl:if>
    <xsl:value-of select="concat('- ', ., $nl)"/>
  </xsl:template>

  <xsl:template match="outcome">
    <xsl:value-of select="concat('- ', @order, ' => ')"/>
    <xsl:apply-templates select="." mode="fate"/>
    <xsl:value-of select="$nl"/>
  </xsl:template>

  <xsl:template name="forces">
    <xsl:call-template name="section">
      <xsl:with-param name="title"><xsl:if test="not($gm)">Your </xsl:if>forces</xsl:with-param>
    </xsl:call-template>
    <xsl:apply-templates select="unit[not(@parent)]"/>
  </xsl:template>

  <xsl:template match="unit[@presence = 'formation']">
    <xsl:variable name="members" select="../unit[@parent = current()/@id]"/>
    <xsl:variable name="spare" select="$members[@minor and @presence = 'reserve']"/>
    <xsl:value-of select="concat(@id, ': ', @name)"/>
    <xsl:if test="string(@status)"><xsl:value-of select="concat(', ', @status)"/></xsl:if>
    <xsl:value-of select="$nl"/>
    <xsl:apply-templates select="$members[not(@minor and @presence = 'reserve')]"/>
    <xsl:if test="$spare">
      <xsl:value-of select="concat('  spare ', $spare/@what, 's:')"/>
      <xsl:for-each select="$spare"><xsl:value-of select="concat(' ', @id)"/></xsl:for-each>
      <xsl:value-of select="$nl"/>
    </xsl:if>
  </xsl:template>

  <xsl:template match="unit">
    <xsl:variable name="where"><xsl:apply-templates select="." mode="where"/></xsl:variable>
    <xsl:value-of select="concat('  ', @id, str:padding(5 - string-length(@id)), ' ', $where, str:padding(7 - string-length($where)), ' ')"/>
    <xsl:choose>
      <xsl:when test="@minor"><xsl:apply-templates select="." mode="detail"/></xsl:when>
      <xsl:otherwise><xsl:apply-templates select="." mode="name"/></xsl:otherwise>
    </xsl:choose>
    <xsl:value-of select="$nl"/>
    <xsl:if test="not(@minor) and (@presence = 'on-map' or @presence = 'reserve') and (@strength > 0 or @strain > 0 or @hidden)">
      <xsl:value-of select="str:padding(16)"/>
      <xsl:apply-templates select="." mode="detail"/>
      <xsl:value-of select="$nl"/>
    </xsl:if>
  </xsl:template>

  <xsl:template match="contact">
    <xsl:value-of select="concat('- contact ', @number, ' at ', @at, ', ')"/>
    <xsl:apply-templates select="." mode="age"/>
    <xsl:text>: </xsl:text>
    <xsl:apply-templates select="." mode="detail"/>
    <xsl:value-of select="$nl"/>
  </xsl:template>

  <xsl:template name="answer">
    <xsl:call-template name="section"><xsl:with-param name="title">How to answer</xsl:with-param></xsl:call-template>
    <xsl:call-template name="how-to-answer"/>
    <xsl:value-of select="$nl"/>
    <xsl:for-each select="note[@kind = 'guide']"><xsl:value-of select="concat($nl, ., $nl)"/></xsl:for-each>
    <xsl:if test="place">
      <xsl:value-of select="concat($nl, 'Places: ')"/>
      <xsl:call-template name="list-of-places"/>
      <xsl:value-of select="concat('.', $nl)"/>
    </xsl:if>
    <xsl:value-of select="concat($nl, 'Orders look like these:', $nl)"/>
    <xsl:for-each select="example">
      <xsl:value-of select="concat('  ', ., $nl)"/>
      <xsl:if test="@means"><xsl:value-of select="concat('      # ', @means, $nl)"/></xsl:if>
    </xsl:for-each>
  </xsl:template>

  <xsl:template name="dice">
    <xsl:variable name="about"><xsl:call-template name="about-the-dice"/></xsl:variable>
    <xsl:if test="roll or string($about)">
      <xsl:call-template name="section"><xsl:with-param name="title">The dice</xsl:with-param></xsl:call-template>
      <xsl:apply-templates select="roll"/>
      <xsl:if test="string($about)"><xsl:value-of select="concat($nl, $about, $nl)"/></xsl:if>
      <xsl:for-each select="envelope/@commitment | envelope/@salt | envelope/@seed">
        <xsl:value-of select="concat('  ', ., $nl)"/>
      </xsl:for-each>
    </xsl:if>
  </xsl:template>
</xsl:stylesheet>
